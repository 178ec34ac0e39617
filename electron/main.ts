import { app } from 'electron'
import { parseArguments, portableDataFolder } from './app/arguments'
import { cacheCompiledCode } from './app/code-cache'
import { claimDataFolder, setUpDataFolder } from './app/instance'

const { files, dataFolder: chosenFolder } = parseArguments(process.argv, process.defaultApp === true)
const dataFolder = setUpDataFolder(chosenFolder ?? portableDataFolder(process.env))
if (claimDataFolder(dataFolder, files)) {
  cacheCompiledCode()
  // The build makes this a `require`, so it ends before the app is ready.
  void import('./app/start').then(({ start }) => start(dataFolder, files))
} else app.quit()
