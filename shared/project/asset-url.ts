/** Where the app's pages load a file of the open project from. */
export function assetUrl(file: string): string {
  return `greenroom://asset/${file.split('/').map(encodeURIComponent).join('/')}`;
}
