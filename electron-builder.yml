# `npm run package` runs electron-builder with this file. docs/releasing.md explains the choices.
appId: local.hangman-desktop
copyright: Copyright © 2026 The Hangman authors
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null
npmRebuild: false

directories:
  output: dist
  buildResources: resources/icons

# Vite bundles every dependency, so there is no node_modules to ship.
files:
  - out/main
  - out/preload
  - out/renderer
  - resources/lists
  - resources/icons/sizes/128x128.png

extraResources:
  - { from: resources/licenses, to: licenses }
  - { from: LICENSE, to: licenses/hangman.txt }

# On Windows this is registered for the user who installs the game. The portable build registers nothing.
fileAssociations:
  - ext: hangman
    name: Hangman file
    description: Hangman file
    mimeType: application/x-hangman
    role: Editor
    rank: Owner

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # The game keeps no cookies, and a key for them would make the system ask for keychain access.
  enableCookieEncryption: false
  # Flipping a fuse breaks the signature that Apple silicon insists on, and a pull request's build gets no other.
  resetAdHocDarwinSignature: true

win:
  icon: resources/icons/icon.ico
  target:
    - { target: nsis, arch: x64 }
    - { target: portable, arch: x64 }

nsis:
  artifactName: ${productName}-${version}-setup.${ext}
  oneClick: true
  perMachine: false
  packElevateHelper: false
  differentialPackage: false
  deleteAppDataOnUninstall: false

portable:
  artifactName: ${productName}-${version}-portable.${ext}
  requestExecutionLevel: user
  # Unpacks each launch to its own folder. Otherwise a second launch deletes the files of the running game.
  unpackDirName: true

mac:
  icon: resources/icons/icon-mac.png
  category: public.app-category.word-games
  darkModeSupport: true
  # The helpers need the microphone too, since Chromium records in one of them.
  entitlements: resources/mac/entitlements.plist
  entitlementsInherit: resources/mac/entitlements.plist
  extendInfo:
    NSMicrophoneUsageDescription: Hangman uses the microphone only while you record a word for your list. Recordings stay on this Mac.
  target:
    - { target: dmg, arch: [x64, arm64] }
  # "Alternate" lists the game under Open With and leaves the default app alone.
  fileAssociations:
    - name: Word list
      ext:
        [
          txt,
          text,
          md,
          markdown,
          csv,
          tsv,
          docx,
          doc,
          odt,
          rtf,
          xlsx,
          xls,
          ods,
          pptx,
          odp,
          pdf,
          html,
          htm,
          apkg,
          colpkg,
          kvtml,
          json,
          jsonl,
          xml,
          py,
          js,
          ts,
          dic,
        ]
      role: Viewer
      rank: Alternate

dmg:
  writeUpdateInfo: false

# scripts/package/deb.mjs makes the .deb from this platform's unpacked app.
linux:
  target: AppImage
  executableName: hangman-desktop
  syncDesktopName: true
  icon: resources/icons/sizes
  category: Game;LogicGame;KidsGame

# This runtime is static, so the AppImage needs no libfuse2.
toolsets:
  appimage: '1.0.3'

appImage:
  artifactName: hangman-desktop-${version}-${arch}.${ext}
  # The default is --no-sandbox.
  executableArgs: []
