/** Where a file's bytes are. Reading one that is in the cloud downloads it. */
export type FileLocation = 'here' | 'cloud' | 'unsure'

/** All that differs between Windows, macOS and Linux. Nothing else in main asks which system it is on. */
export interface System {
  isMac: boolean
  /** Chromium's switches, with their values. */
  switches: [name: string, value?: string][]
  /** The installer's shortcuts carry `appId` from electron-builder.yml, and the taskbar groups by it. */
  taskbarId?: string
  /** A path in the app. Elsewhere the program's file carries the icon. */
  windowIcon?: string
  redoKeys: string
  /** How long to keep trying a file that another program, such as a virus scanner, is holding. */
  heldFileMs: number
  /** Whether the watch on a folder reports that the folder itself has gone. */
  seesWatchedFolderGo: boolean
  /** The start of a path on a drive or server that may stop answering as a whole. */
  drive: RegExp
  location: (path: string, file: { size: number; blocks: number }) => FileLocation
  /** The voices come from speech-dispatcher, which may not be running. */
  hasSpeechServer?: boolean
  /** A command that ends its parent, should that still be there some seconds later. */
  watchdog?: [program: string, ...args: string[]]
}

/** Left alone, the page lets tens of megabytes of garbage gather between collections during fast play. */
const COLLECT_SOONER = '--optimize-for-size'

/**
 * A page has as few as three background threads. If V8's compilers take them all and wait for the page to collect its
 * garbage, while the page waits for one of them to find a font, the window freezes for good. These leave one free.
 */
const SPARE_A_THREAD =
  '--no-concurrent-sparkplug --concurrent-maglev-max-threads=1 --concurrent-turbofan-max-threads=1'

const SCRIPT_FLAGS: [string, string] = ['js-flags', `${COLLECT_SOONER} ${SPARE_A_THREAD}`]

const BLOCK_BYTES = 512
const SYNCED_FOLDER = /\\(OneDrive|Dropbox|iCloudDrive|Nextcloud)( [^\\]*)?\\/i

const WINDOWS: System = {
  isMac: false,
  switches: [SCRIPT_FLAGS],
  taskbarId: 'local.hangman-desktop',
  redoKeys: 'Ctrl+Y',
  heldFileMs: 3000,
  seesWatchedFolderGo: false,
  drive: /^(\\\\[^\\]+|[ABD-Z]:)/i,
  location(path, { size, blocks }) {
    if (blocks > 0 || size === 0) return 'here'
    // NTFS keeps a tiny file in its index, so that has no blocks either.
    if (size >= BLOCK_BYTES) return 'cloud'
    return SYNCED_FOLDER.test(path) ? 'unsure' : 'here'
  },
}

const MAC: System = {
  isMac: true,
  switches: [SCRIPT_FLAGS],
  redoKeys: 'Cmd+Shift+Z',
  heldFileMs: 1000,
  seesWatchedFolderGo: true,
  drive: /^(\/Volumes|\/Users\/[^/]+\/Library\/CloudStorage)\/[^/]+/,
  location: (_path, { size, blocks }) => (size > 0 && blocks === 0 ? 'cloud' : 'here'),
}

/** It asks who its parent is each time, so it can never end a later owner of that process id. */
const END_LINGERING_PARENT = `
for tenth in $(seq 50); do
  sleep 0.1
  read -r _ _ _ parent _ < /proc/$$/stat
  [ "$parent" = "$1" ] || exit 0
done
kill -KILL "$parent"`

const LINUX: System = {
  isMac: false,
  switches: [
    SCRIPT_FLAGS,
    // Here these two services have no sandbox to lose, so they can do without their processes.
    ['enable-features', 'NetworkServiceInProcess2'],
    ['disable-features', 'AudioServiceOutOfProcess'],
    // Chromium reaches for the voices only when the page asks.
    ['enable-speech-dispatcher'],
  ],
  windowIcon: 'resources/icons/sizes/128x128.png',
  redoKeys: 'Ctrl+Shift+Z',
  heldFileMs: 1000,
  seesWatchedFolderGo: true,
  drive: /^(\/run\/user\/\d+\/gvfs|(\/run)?\/media\/[^/]+|\/mnt|\/net)\/[^/]+/,
  // Several of its file systems count no blocks for a file that is all there.
  location: () => 'here',
  hasSpeechServer: true,
  // Chromium's exit waits for any call to speech-dispatcher, which has no time limit. No script runs by then.
  watchdog: ['/bin/sh', '-c', END_LINGERING_PARENT, 'watchdog', String(process.pid)],
}

/** The ways of a system. Any other Unix is taken for Linux. */
export const systemOf = (platform: NodeJS.Platform): System =>
  platform === 'win32' ? WINDOWS : platform === 'darwin' ? MAC : LINUX

/** The system that the app is running on. */
export const SYSTEM = systemOf(process.platform)
