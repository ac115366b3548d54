// Takes the place of the `linkify-it` package in the page. markdown-it makes one of these in any case,
// but calls it only with its `linkify` option, which is off.
export class LinkifyIt {
  test(): boolean {
    return false;
  }
}
