// Packages the built app for this platform into release/, or into the folder that follows `npm run package --`.
import { renameSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { name, version } from '../package.json'
import { packageApp } from './electron-builder'
import { runScript, succeeds } from './setup/shell'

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
  await packageApp(output)
  if (process.platform === 'linux') archiveLinuxBuild(output)
})
