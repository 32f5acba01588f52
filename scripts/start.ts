// Opens the built app: on the example game, or on whatever follows `npm start --`.
import { hasDisplay } from './setup/display'
import { ensureElectron, SANDBOX_FLAGS } from './setup/electron'
import { runScript, succeeds } from './setup/shell'
import { APP_PACKAGES, ensureSystemPackages } from './setup/system-packages'

await runScript(() => {
  ensureSystemPackages(APP_PACKAGES)
  const electron = ensureElectron()
  if (!hasDisplay()) {
    throw new Error('There is no display to open a window on. Without one, try: npx counterweight --help')
  }
  const given = process.argv.slice(2)
  const args = [...SANDBOX_FLAGS, '.', ...(given.length > 0 ? given : ['--example'])]
  // Editors built on Electron set this in their terminals, and it would turn the app into plain Node.
  if (!succeeds(electron, args, { ELECTRON_RUN_AS_NODE: undefined })) process.exitCode = 1
})
