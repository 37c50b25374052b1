appId: app.greenroom.desktop
directories:
  output: release
files:
  - dist/**
  - example/**
  - example-urdu/**
  - grammars/**/*.wasm
# Other programs run the bridge, and they cannot read inside the archive.
asarUnpack:
  - dist/bridge/**
# The native modules ship N-API builds, which load in Electron as they are.
npmRebuild: false
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
linux:
  category: Office
  target: dir
mac:
  category: public.app-category.productivity
  target: dir
win:
  target: dir
