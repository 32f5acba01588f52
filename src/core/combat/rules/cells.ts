export * from '../../../../assembly/battle/cells'
