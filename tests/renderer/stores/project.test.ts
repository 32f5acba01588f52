import { createPinia } from 'pinia'
import { expect, it, vi } from 'vitest'
import { editProject, projectUpdated } from '../../../src/ipc/commands/project'
import { useProject } from '../../../src/renderer/stores/project'

const listeners = new Map()
vi.stubGlobal('counterweight', {
  commands: { [editProject.name]: async () => ({ value: 1 }) },
  events: new Proxy({}, { get: (_, name) => (listener) => listeners.set(name, listener) }),
  onProgress: () => {},
})
const publish = (update) => listeners.get(projectUpdated.name)(JSON.stringify(update))
const changes = [{ op: 'set', path: ['name'], value: 'After' }]

it.each([
  ['the changed document', { status: { session: 1, revision: 1 }, changes }, 'After'],
  ['another project', { status: { session: 2, revision: 0 }, document: { name: 'Other' } }, 'Other'],
  ['no project', { status: null }, undefined],
])('ends an edit whose answer came early only once it has %s', async (_, update, name) => {
  const project = useProject(createPinia())
  publish({ status: { session: 1, revision: 0 }, document: { name: 'Before' }, baseline: {} })
  const seen = project.edit('Rename', changes).then((isAccepted) => [isAccepted, project.document.name])
  await new Promise((resolve) => setTimeout(resolve))
  publish(update)
  expect(await seen).toEqual([true, name])
})
