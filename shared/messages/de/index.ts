// German, addressing the player as “du”. The translation is model-written.
export { app, menu } from './app'
export { files } from './files'
export { editor, library } from './library'
export { modes } from './modes'
export { settings, statistics } from './options'
export { play } from './play'
export { verdicts } from './verdicts'
export { preview } from './preview'
