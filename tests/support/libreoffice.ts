import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { scratchFolder } from './files'

/** CI installs LibreOffice, so there its absence fails the test. */
export const withoutLibreOffice = !process.env.CI && spawnSync('soffice', ['--version']).status !== 0

const EVERY_SHEET_UNFORMATTED =
  'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1'

const ALWAYS_RECALCULATE = `<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load"><prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item>
</oor:items>`

/** Each sheet as CSV under `WORKBOOK-SHEET`, once LibreOffice has recalculated it. One launch serves them all. */
export function readWithLibreOffice(workbooks: Record<string, Uint8Array>): Record<string, string> {
  const [folder, profile, out] = [scratchFolder(), scratchFolder(), scratchFolder()]
  mkdirSync(join(profile, 'user'))
  writeFileSync(join(profile, 'user', 'registrymodifications.xcu'), ALWAYS_RECALCULATE)
  const files = Object.entries(workbooks).map(([name, bytes]) => {
    writeFileSync(join(folder, `${name}.xlsx`), bytes)
    return join(folder, `${name}.xlsx`)
  })
  const settings = [`-env:UserInstallation=${pathToFileURL(profile)}`, '--headless']
  execFileSync('soffice', [...settings, '--convert-to', EVERY_SHEET_UNFORMATTED, '--outdir', out, ...files], {
    stdio: 'ignore',
  })
  return Object.fromEntries(
    readdirSync(out).map((name) => [name.replace(/\.csv$/, ''), readFileSync(join(out, name), 'utf8')]),
  )
}
