### Proofs.

proof-heading-case = Case
proof-heading-then = Then
proof-heading-dead-end = Dead end
proof-heading-outcome = Outcome
proof-row = If { $case }: { $steps }.
proof-case-left = That leaves this case: { $case }.
proof-each-case-fails = Every case fails.
proof-no-other-cases = There are no other cases.
proof-steps-left-out =
    { $fails ->
        [yes] fails
       *[no] settled
    } in { $count ->
        [one] { $count } more step
       *[other] { $count } more steps
    }, not shown
proof-level-easy = easy
proof-level-medium = medium
proof-level-hard = hard
proof-level-expert = expert
