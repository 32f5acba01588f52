import { existsSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { rewriteVersion } from '../../src/core/project/text/version'
import { OpenProject } from '../../src/runtime/open-project'
import { FileError, writeAtomically } from '../../src/storage/files'
import { updateProject, writeProjectFile } from '../../src/storage/project-file'
import { listSnapshots, takeSnapshot } from '../../src/storage/snapshots'
import { scratchFolder } from '../support/files'

vi.mock('../../src/core/project/text/version', { spy: true })
vi.mock('../../src/storage/project-file', { spy: true })

const TEXT = `{
  "format": 1,
  "weapons": [
    // The starter weapon.
    { "id": "knife", "accuracy": 1 },
    { "id": "axe", "accuracy": 2 }
  ]
}
`
const CONFLICTED = TEXT.replace('    { "id": "axe"', '<<<<<<< HEAD\n    { "id": "axe"')
const THEIRS = TEXT.replace('"accuracy": 2', '"accuracy": 20')
const PATIENT = { timeout: 60_000 }

function scene() {
  const folder = scratchFolder()
  const file = join(folder, 'balance.json')
  const recovery = scratchFolder()
  const notices = []
  writeFileSync(file, TEXT)
  async function open(onChange = () => {}) {
    const project = await OpenProject.open(file, recovery, {
      onChange,
      onNotice: ({ message }) => notices.push(message),
    })
    onTestFinished(() => project.close())
    return project
  }
  return { folder, file, notices, open, onDisk: () => readFileSync(file, 'utf8') }
}

const setAccuracy = (project, value, row = 0) =>
  project.edit({ label: 'Set accuracy', changes: [{ op: 'set', path: ['weapons', row, 'accuracy'], value }] })
const accuracies = ({ document }) => document.weapons.map(({ accuracy }) => accuracy)

describe('saving', () => {
  test('happens by itself, and changes one line', async () => {
    const { open, onDisk } = scene()
    const project = await open()
    setAccuracy(project, 5)
    await expect.poll(() => project.saveState.kind, PATIENT).toBe('saved')
    expect(onDisk()).toBe(TEXT.replace('"accuracy": 1', '"accuracy": 5'))
  })

  test('comes after the edit has been handed on', async () => {
    const { open } = scene()
    const seen = []
    const project = await open(() => seen.push([accuracies(project), rewriteVersion.mock.calls.length]))
    rewriteVersion.mockClear()
    setAccuracy(project, 5)
    await project.flush()
    expect(seen).toEqual([
      [[5, 2], 0],
      [[5, 2], 1],
    ])
  })

  test('an undone deletion brings its comment back', async () => {
    const { open, onDisk } = scene()
    const project = await open()
    project.edit({ label: 'Delete all', changes: [{ op: 'remove', path: ['weapons'] }] })
    await project.flush()
    expect(onDisk()).not.toContain('starter')
    project.undo()
    await project.close()
    expect(onDisk()).toBe(TEXT)
  })

  test('an edit made during a save is saved too', async () => {
    const { open, onDisk } = scene()
    const project = await open()
    writeProjectFile.mockImplementationOnce((...args) => (setAccuracy(project, 6), writeAtomically(...args)))
    setAccuracy(project, 5)
    await expect.poll(onDisk, PATIENT).toContain('"accuracy": 6')
  })

  test.each([
    ['ENOSPC', 'the disk is full'],
    ['EACCES', 'permission is denied'],
  ])('%s is reported, and the edits come back at the next opening', async (code, reason) => {
    const { open, onDisk, file } = scene()
    const project = await open()
    writeProjectFile.mockRejectedValue(new FileError('write', file, { code }))
    setAccuracy(project, 5)
    await project.close()
    writeProjectFile.mockReset()
    expect(project.saveState).toEqual({ kind: 'failed', message: `Cannot write ${file}: ${reason}.` })
    expect([project.unsavedEdits, onDisk()]).toEqual(['kept for next time', TEXT])

    const reopened = await open()
    expect(onDisk()).toContain('"accuracy": 5')
    reopened.undo()
    await reopened.close()
    expect(accuracies(await open())).toEqual([1, 2])
  })

  test('goes through no link out of the project', async () => {
    const [{ open, file, folder }, outside] = [scene(), scene()]
    rmSync(file)
    symlinkSync(outside.file, file)
    const project = await open()
    setAccuracy(project, 5)
    await project.resolveConflict('mine')
    expect(project.saveState.message).toContain('outside the project')
    await expect(updateProject(folder, () => ({}))).rejects.toThrow('outside the project')
    expect(outside.onDisk()).toBe(TEXT)
  })

  test('Save As takes comments, snapshots, the baseline and undo along, and overwrites no project', async () => {
    const { open, folder, onDisk } = scene()
    const project = await open()
    await takeSnapshot(folder, project.document, { name: 'First' })
    await expect(project.saveAs(scene().folder)).rejects.toThrow('already holds a project')
    const pinned = { label: 'Live', document: project.document }
    await project.recovery.keepBaseline(pinned)
    const elsewhere = scratchFolder()
    await project.saveAs(elsewhere)
    expect(await project.recovery.baseline()).toEqual(pinned)
    setAccuracy(project, 5)
    await project.flush()
    expect(readFileSync(join(elsewhere, 'balance.json'), 'utf8')).toBe(
      TEXT.replace('"accuracy": 1', '"accuracy": 5'),
    )
    expect(onDisk()).toBe(TEXT)
    expect((await listSnapshots(elsewhere)).snapshots).toMatchObject([{ name: 'First' }])
  })
})

describe('a folder that vanishes', () => {
  test('is not made again until the user says so', async () => {
    const { open, folder, onDisk } = scene()
    const project = await open()
    rmSync(folder, { recursive: true })
    setAccuracy(project, 5)
    await project.flush()
    expect(project.saveState).toMatchObject({ kind: 'failed', message: expect.stringContaining('is gone') })
    expect(existsSync(folder)).toBe(false)
    await project.save()
    expect(onDisk()).toContain('"accuracy": 5')
  })

  test('gets the edits when it comes back', async () => {
    const { open, folder, onDisk } = scene()
    const project = await open()
    renameSync(folder, `${folder}-away`)
    setAccuracy(project, 5)
    await project.flush()
    renameSync(`${folder}-away`, folder)
    await expect.poll(onDisk, PATIENT).toContain('"accuracy": 5')
  })
})

describe('a change on disk', () => {
  test('is reloaded, as a step that can be undone', async () => {
    const { open, folder } = scene()
    const project = await open()
    await updateProject(folder, (document) => ({ ...document, name: 'From the command line' }))
    await expect.poll(() => project.document.name, PATIENT).toBe('From the command line')
    expect(project.labels.undoLabel).toBe('Reload from disk')
  })

  test.each([
    ['mine', [5, 2]],
    ['theirs', [1, 20]],
    ['both', [5, 20]],
  ])('under unsaved edits waits for a choice: %s', async (keep, expected) => {
    const { open, file, onDisk, notices } = scene()
    const project = await open()
    setAccuracy(project, 5)
    writeFileSync(file, THEIRS)
    await project.save()
    expect([project.saveState.kind, onDisk()]).toEqual(['conflict', THEIRS])
    await project.resolveConflict(keep)
    expect([project.saveState.kind, accuracies(project)]).toEqual(['saved', expected])
    expect(accuracies(await open())).toEqual(expected)
    if (keep === 'mine') expect(readFileSync(/kept at (.*)\.$/.exec(notices[0])[1], 'utf8')).toBe(THEIRS)
    else expect((project.undo(), accuracies(project))).toEqual([5, 2])
  })

  test('of the very value that was edited cannot be kept with it', async () => {
    const { open, file, onDisk } = scene()
    const project = await open()
    setAccuracy(project, 5, 1)
    writeFileSync(file, THEIRS)
    await project.resolveConflict('both')
    expect(project.saveState).toMatchObject({ kind: 'conflict', canKeepBoth: false })
    expect([accuracies(project), onDisk()]).toEqual([[1, 5], THEIRS])
  })

  test('of comments alone is no conflict', async () => {
    const { open, file, onDisk } = scene()
    const project = await open()
    setAccuracy(project, 5)
    writeFileSync(file, TEXT.replace('starter', 'first'))
    await project.flush()
    expect(onDisk()).toBe(TEXT.replace('starter', 'first').replace('"accuracy": 1', '"accuracy": 5'))
  })

  test('of two windows that save at once, one is asked and neither loses its edit', async () => {
    const { open } = scene()
    const windows = [await open(), await open()]
    windows.forEach((project, row) => setAccuracy(project, 9, row))
    await Promise.all(windows.map((project) => project.flush()))
    expect(windows.map(({ saveState }) => saveState.kind).sort()).toEqual(['conflict', 'saved'])
    expect(windows.map(accuracies)).toEqual([
      [9, 2],
      [1, 9],
    ])
  })
})

describe('a damaged file', () => {
  test('names its line, and is not overwritten by the last good version until the user says so', async () => {
    const { open, file, onDisk } = scene()
    await (await open()).close()
    writeFileSync(file, CONFLICTED)
    const project = await open()
    expect(project.saveState).toMatchObject({
      kind: 'damaged',
      message: expect.stringMatching(/line 6.*conflict marker/),
    })
    setAccuracy(project, 5)
    await project.save()
    expect(onDisk()).toBe(CONFLICTED)
    await project.resolveConflict('mine')
    expect(onDisk()).toBe(TEXT.replace('"accuracy": 1', '"accuracy": 5'))
  })

  test('is taken in once it is mended', async () => {
    const { open, file } = scene()
    const project = await open()
    writeFileSync(file, CONFLICTED)
    await expect.poll(() => project.saveState.kind, PATIENT).toBe('damaged')
    writeFileSync(file, THEIRS)
    await expect.poll(() => project.saveState.kind, PATIENT).toBe('saved')
    expect(accuracies(project)).toEqual([1, 20])
  })

  test('that was never opened here shows its newest snapshot, and says so', async () => {
    const { open, file, folder, notices, onDisk } = scene()
    await takeSnapshot(folder, { weapons: [{ id: 'knife', accuracy: 7 }] }, { name: 'Playtest' })
    writeFileSync(file, CONFLICTED)
    const project = await open()
    expect([project.saveState.kind, accuracies(project), onDisk()]).toEqual(['damaged', [7], CONFLICTED])
    expect(notices).toEqual([expect.stringContaining('"Playtest"')])
  })

  test('with no earlier version is refused', async () => {
    const { open, file } = scene()
    writeFileSync(file, CONFLICTED)
    await expect(open()).rejects.toThrow('line 6')
  })

  test('is not what a newer format is', async () => {
    const { open, file } = scene()
    await (await open()).close()
    writeFileSync(file, '{ "format": 99 }')
    await expect(open()).rejects.toThrow('format 99')
  })
})
