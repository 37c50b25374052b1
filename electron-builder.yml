appId: app.greenroom.desktop
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
icon: icon/icon.svg
directories:
  output: release
files:
  - dist/**
  - example/**
  - example-urdu/**
  - grammars/story/story.wasm
  - LICENSE
  # Of the three packages that are not bundled: no sources, and no other system's builds.
  - '!node_modules/**/{deps,src,debug,scripts,node-addon-api}{,/**}'
  - '!node_modules/**/*.{map,flow,cts,gyp}'
  - '!node_modules/better-sqlite3/prebuilds/*'
  - node_modules/better-sqlite3/prebuilds/${platform}-${arch}.node
# Other programs run the bridge, and they cannot read inside the archive.
asarUnpack:
  - dist/bridge/**
extraResources:
  - from: dist/licences.txt
    to: licences.txt
# The native modules ship N-API builds, which load in Electron as they are.
npmRebuild: false
# The app does not update itself.
publish: null
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Apple's processors run nothing whose signature is broken, and changing a fuse breaks it.
  resetAdHocDarwinSignature: true
linux:
  target: tar.gz
  category: Office
  maintainer: The Greenroom contributors
  syncDesktopName: true
mac:
  target: [dmg, zip]
  category: public.app-category.productivity
win:
  target: [nsis, zip]
