import { defineStore } from 'pinia'

/** What main tells the page about this computer and this launch. */
export const useSystem = defineStore('system', {
  state: () => ({ languages: [] as string[], region: '', isMac: false, version: '' }),
})
