// Packages the built app for this platform into release/, or into the folder that follows `npm run package --`.
import { readFileSync, renameSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { build, type Configuration } from 'electron-builder'
import { name, version } from '../package.json'
import { ensureElectron } from './setup/electron'
import { runScript, succeeds } from './setup/shell'
import { LIST_SUFFIX, NOTICES, writeNotices } from './vite/notices'

const CONFIGURATION: Configuration = {
  appId: 'app.counterweight',
  copyright: 'The Counterweight contributors',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  icon: 'resources/icon.png',
  // Every dependency is already bundled into `out`.
  files: ['out', 'resources/icon.png', `!**/*${LIST_SUFFIX}`, `!out/${NOTICES}`],
  extraResources: [
    'LICENSE',
    { from: 'resources/balance.schema.json', to: 'balance.schema.json' },
    { from: `out/${NOTICES}`, to: NOTICES },
  ],
  npmRebuild: false,
  electronLanguages: ['en-US', 'en'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    onlyLoadAppFromAsar: true,
    // Flipping a fuse breaks Electron's signature, and Apple Silicon runs nothing unsigned.
    resetAdHocDarwinSignature: true,
  },
  publish: null,
  // The plain name belongs to the command line.
  linux: { target: 'dir', executableName: 'counterweight-app', category: 'Development' },
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  mac: { target: 'dmg', category: 'public.app-category.developer-tools' },
}

/** The Electron that the tests run on, which on Linux may be the fallback. */
function linuxElectron(): Configuration {
  const electronDist = dirname(ensureElectron())
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '')
  return { electronDist, electronVersion }
}

/** With the system's tar, because electron-builder's own archive formats download their tools. */
function archiveLinuxBuild(output: string): void {
  const folder = `${name}-${version}-linux-${process.arch}`
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`
  rmSync(join(output, folder), { recursive: true, force: true })
  renameSync(join(output, unpacked), join(output, folder))
  const archive = join(output, `${folder}.tar.gz`)
  if (!succeeds('tar', ['-czf', archive, '-C', output, folder]))
    throw new Error(`Could not write ${archive}.`)
  console.log(`Wrote ${archive}`)
}

await runScript(async () => {
  const output = resolve(process.argv[2] ?? 'release')
  const isLinux = process.platform === 'linux'
  writeNotices('out')
  const config: Configuration = {
    ...CONFIGURATION,
    ...(isLinux && linuxElectron()),
    directories: { output },
  }
  await build({ config, publish: 'never' })
  if (isLinux) archiveLinuxBuild(output)
})
