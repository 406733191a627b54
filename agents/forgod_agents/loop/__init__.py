"""The compiled loop of `Arena`, in which bots and policies move by themselves."""
