import { expect, it, vi } from 'vitest'
import { call } from '../../src/ipc/client'
import { sweepCommand } from '../../src/ipc/commands/results'

it('waits for progress that its reply has overtaken', async () => {
  let deliver
  vi.stubGlobal('counterweight', {
    onProgress: (listener) => (deliver = listener),
    commands: {
      [sweepCommand.name]: async (ticket) => {
        deliver(ticket, 'first')
        setImmediate(() => deliver(ticket, 'last'))
        return { value: undefined, progressSent: 2 }
      },
    },
  })
  const seen = []
  await call(
    sweepCommand,
    { source: { kind: 'working' }, scope: {} },
    { onProgress: (one) => seen.push(one) },
  )
  expect(seen).toEqual(['first', 'last'])
})
