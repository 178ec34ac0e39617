/**
 * A Debian package, and the library, program, font, module or service by which any Linux system shows that it has it.
 * @typedef {{ debian: string, kind: 'library' | 'program' | 'font' | 'speech-module' | 'bus-service', name: string }} Need
 */

/**
 * What Electron needs to open a window. These bring in the rest of its libraries.
 * @type {Need[]}
 */
export const TO_RUN = [
  { debian: 'libgtk-3-0', kind: 'library', name: 'libgtk-3.so.0' },
  { debian: 'libnss3', kind: 'library', name: 'libnss3.so' },
  { debian: 'libasound2', kind: 'library', name: 'libasound.so.2' },
  { debian: 'libgbm1', kind: 'library', name: 'libgbm.so.1' },
]

/**
 * What it takes to drive the app with real keys and layouts on a private display, and to draw every list.
 * @type {Need[]}
 */
export const TO_TEST = [
  ...TO_RUN,
  { debian: 'xvfb', kind: 'program', name: 'Xvfb' },
  { debian: 'openbox', kind: 'program', name: 'openbox' },
  { debian: 'weston', kind: 'program', name: 'weston' },
  { debian: 'xdotool', kind: 'program', name: 'xdotool' },
  { debian: 'x11-xkb-utils', kind: 'program', name: 'setxkbmap' },
  { debian: 'poppler-utils', kind: 'program', name: 'pdftotext' },
  { debian: 'speech-dispatcher', kind: 'program', name: 'speech-dispatcher' },
  { debian: 'speech-dispatcher-espeak-ng', kind: 'speech-module', name: 'sd_espeak-ng' },
  { debian: 'espeak-ng', kind: 'program', name: 'espeak-ng' },
  { debian: 'orca', kind: 'program', name: 'orca' },
  { debian: 'dbus-daemon', kind: 'program', name: 'dbus-daemon' },
  { debian: 'at-spi2-core', kind: 'bus-service', name: 'org.a11y.Bus' },
  { debian: 'fonts-dejavu-core', kind: 'font', name: 'DejaVu Sans' },
  { debian: 'fonts-noto-color-emoji', kind: 'font', name: 'Noto Color Emoji' },
  { debian: 'fonts-noto-cjk', kind: 'font', name: 'Noto Sans CJK JP' },
]

/**
 * What it takes to check the .deb and start it as a desktop would.
 * @type {Need[]}
 */
export const TO_TEST_PACKAGE = [
  ...TO_TEST,
  { debian: 'libgtk-3-bin', kind: 'program', name: 'gtk-launch' },
  { debian: 'libglib2.0-bin', kind: 'program', name: 'gio' },
  { debian: 'desktop-file-utils', kind: 'program', name: 'desktop-file-validate' },
  { debian: 'binutils', kind: 'program', name: 'readelf' },
  { debian: 'git', kind: 'program', name: 'git' },
]
