import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { initWasm, Resvg } from '@resvg/resvg-wasm'
import { build, type Configuration } from 'electron-builder'
import { thirdPartyNotices } from './notices'
import { ensureElectron } from './setup/electron'

const CONFIGURATION: Configuration = {
  appId: 'app.counterweight',
  copyright: 'The Counterweight contributors',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  // Every dependency is already bundled.
  files: ['out', '!**/*.licenses.json'],
  npmRebuild: false,
  electronLanguages: ['en-US', 'en'],
  electronFuses: { runAsNode: false, enableNodeOptionsEnvironmentVariable: false, onlyLoadAppFromAsar: true },
  publish: null,
  linux: { target: 'dir', executableName: 'counterweight-app', category: 'Development' },
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  mac: { target: 'dmg', category: 'public.app-category.developer-tools' },
}

/** Packages the built app for this platform into `output`. */
export async function packageApp(output: string): Promise<void> {
  const generated = join(output, 'generated')
  mkdirSync(generated, { recursive: true })
  writeFileSync(join(generated, 'icon.png'), await iconPng())
  writeFileSync(join(generated, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices('out'))
  const config: Configuration = {
    ...CONFIGURATION,
    ...electronToPackage(),
    directories: { output, buildResources: generated },
    extraResources: [
      'LICENSE',
      { from: join(generated, 'THIRD-PARTY-NOTICES.txt'), to: 'THIRD-PARTY-NOTICES.txt' },
    ],
  }
  await build({ config, publish: 'never' })
}

/** On Linux, the Electron that the tests ran on, which may be the fallback. Elsewhere electron-builder's own. */
function electronToPackage(): Configuration {
  if (process.platform !== 'linux') return {}
  const electronDist = dirname(ensureElectron())
  return {
    electronDist,
    electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, ''),
  }
}

async function iconPng(): Promise<Uint8Array> {
  await initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')))
  const drawing = new Resvg(readFileSync('resources/icon.svg'), { fitTo: { mode: 'width', value: 1024 } })
  return drawing.render().asPng()
}
