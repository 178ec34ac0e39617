/** PDF.js's packed character maps in Base64, by file name. scripts/bundle-libraries.mjs makes this module. */
declare module 'virtual:character-maps' {
  const maps: ReadonlyMap<string, string>
  export default maps
}
