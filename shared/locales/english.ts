import catalogue from '../../resources/locales/en.json'
import { messagesOf } from './catalogue'

/** The English messages, for the terminal and for tests. The app loads its language with `loadMessages`. */
export const ENGLISH = messagesOf(catalogue, 'en')
