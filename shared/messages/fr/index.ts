// French, addressing the player as “vous”. \u00a0 is the no-break space that French punctuation needs.
// The translation is model-written.
export { app, menu } from './app'
export { files } from './files'
export { editor, library } from './library'
export { modes } from './modes'
export { settings, statistics } from './options'
export { play } from './play'
export { direction, sets } from './sets'
export { players } from './players'
export { verdicts } from './verdicts'
export { preview } from './preview'
export { report } from './report'
export { waiting } from './waiting'
