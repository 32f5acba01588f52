/** A process that imports, tunes and writes back until it is killed, and prints a dot for each round. */
import { join } from 'node:path'
import { Command } from 'commander'
import describeImport from '../../src/cli/commands/import'
import describeWriteBack from '../../src/cli/commands/write-back'
import { updateProject } from '../../src/storage/project-file'

const [folder] = process.argv.slice(2)

function run(describe, ...args) {
  const command = new Command()
  describe(command)
  return command.parseAsync([folder, ...args], { from: 'user' })
}

for (let round = 0; ; round++) {
  await run(describeWriteBack)
  await run(describeImport, join(folder, `weapons-${round % 2}.dat`), '--as', 'weapons')
  await updateProject(folder, (document) => ({
    ...document,
    enemies: document.enemies.map((enemy) => ({ ...enemy, health: enemy.health + 1 })),
  }))
  process.stderr.write('.')
}
