/** What the build tells the server about itself. */
export interface Release {
  build: string;
  /** Holds the threads, and the page in `public/`. */
  builtDir: URL;
}
