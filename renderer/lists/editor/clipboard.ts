/** What a paste brings, with line ends as the editor keeps them. */
export const pastedBy = ({ clipboardData }: ClipboardEvent): { text: string; html: string } => ({
  text: clipboardData?.getData('text/plain').replace(/\r\n?/g, '\n') ?? '',
  html: clipboardData?.getData('text/html') ?? '',
})
