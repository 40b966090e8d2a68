// What vite.config.ts supplies to the static site.

declare const DOWNLOAD_BYTES: { runtime: number; en: number; zh: number };
declare const SHELL: { version: string; files: string[] };

declare module "*?url" {
  const url: string;
  export default url;
}
