import { readdirSync } from 'node:fs'
import { isMissing } from './stored-text'

/** The app's own files and folders, their copies included. Chromium's have other names. */
const STORED = /\.json|^(lists|players|progress|resets)$/

/** Whether no release has stored anything in a data folder. One that cannot be read may well hold data. */
export function isNewFolder(folder: string): boolean {
  try {
    return !readdirSync(folder).some((name) => STORED.test(name))
  } catch (error) {
    return isMissing(error)
  }
}
