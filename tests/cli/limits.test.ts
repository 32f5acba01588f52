import { expect, test } from 'vitest'
import { cliJson, runCli } from '../support/cli'
import { bossDuel, PAST_LIMITS } from './past-limits'

test.each(PAST_LIMITS)('the limit on $name is refused, and named', async ({ limit, args }) => {
  const { status, stderr } = await runCli(args())
  expect(stderr).toContain(limit)
  expect(stderr).not.toMatch(/warning:|^\s+at /m)
  expect(status).toBe(2)
})

test('a boss just below the limits is answered by auto', async () => {
  expect(await cliJson(...bossDuel())).toMatchObject({ method: 'sampled', win: expect.closeTo(1, 2) })
})
