/** Reads a page's Open Graph tags as a chat would. The values are as they stand in the HTML. */
export function previewIn(html: string): Record<string, string> {
  const head = html.slice(0, html.indexOf('</head>'));
  return Object.fromEntries(
    [...head.matchAll(/<meta property="og:(\w+)" content="([^"]*)" \/>/g)].map(([, name, content]) => [name, content]),
  );
}

export const arcadeTitle = 'Play together on Coinop';
