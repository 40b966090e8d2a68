export const STARTER = "starter";

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:/i.test(location);
}

export function isUrl(location: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(location);
}

/** Any text, with the password of a URL in it hidden, even where the URL is malformed. */
export function withoutPassword(text: string): string {
  return text
    .replace(/(password\s*=\s*)[^&\s]*/gi, "$1***")
    .replace(/(\b[a-z][a-z\d+.-]{1,20}:\/\/[^:/\s]*|postgres(?:ql)?:\/?[^:/\s]+):.*@/gi, "$1@");
}
