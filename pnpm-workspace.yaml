packages:
  - packages/*
ignoredBuiltDependencies:
  - esbuild
savePrefix: ""
