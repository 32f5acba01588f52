/** A process that saves and takes snapshots until it is killed, and prints a dot for each one done. */
import { updateProject } from '../../src/storage/project-file'
import { takeSnapshot } from '../../src/storage/snapshots'

// Under a limit on file size, the write then fails part-way as it would on a full disk.
if (process.platform !== 'win32') process.on('SIGXFSZ', () => undefined)

const [folder] = process.argv.slice(2)
for (;;) {
  let saved
  await updateProject(folder, (document) => {
    const accuracy = document.weapons[0].accuracy + 1
    return (saved = { ...document, weapons: document.weapons.map((weapon) => ({ ...weapon, accuracy })) })
  })
  process.stdout.write('.')
  if (saved.weapons[0].accuracy % 4 === 0) await takeSnapshot(folder, saved, { name: 'Pass' })
}
