// The build of sql.js that carries its WebAssembly within it.
declare module 'sql.js/dist/sql-wasm-inline.js' {
  export { default } from 'sql.js'
}
