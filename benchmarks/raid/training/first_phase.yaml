# With --from-scratch: the first phase alone.
phases: [1]
