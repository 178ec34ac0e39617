/** A text file that Vite makes into a module. */
declare module '*.txt?raw' {
  const text: string
  export default text
}
