// The baseline: an Electron window of the game's size that shows one button.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- CommonJS starts sooner, and the game uses it
const { app, BrowserWindow } = require('electron')

app.whenReady().then(() => new BrowserWindow({ width: 1080, height: 760 }).loadFile('index.html'))
