declare module '../../store/tables' {
  interface Tables extends GalleryTables {}
}

export interface GalleryTables {
  /** `revision` is the newest. A remix keeps a copy of its credit, since the original may go. */
  made_games: {
    id: string;
    profile_id: string;
    revision: number;
    remix_id: string | null;
    remix_title: string | null;
    remix_author: string | null;
  };
  made_revisions: { game_id: string; revision: number; saved_at: number; data: string };
  /** `words` is what a search looks in, in lower case. */
  publications: {
    game_id: string;
    revision: number;
    hash: string;
    title: string;
    author: string;
    words: string;
    listed: number;
    published_at: number;
  };
  /** A publication that waits for the operator's approval, or was declined. */
  submissions: GalleryTables['publications'] & { declined: number };
  /** What each game has put into `contents`. A row with no game marks a document to sweep away. */
  published_contents: { game_id: string | null; hash: string; published_at: number };
}
