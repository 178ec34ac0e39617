import { passMode } from './pass'

/** Classic: every word once, and then the ones that were missed are offered again. */
export const solo = passMode('solo', false)
