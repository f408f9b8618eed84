! Reductions of several kinds and types, on each nest that may have one, and by-copy scalars of every width.
program reductions
  implicit none
  integer, parameter :: n = 40
  real(8) :: samples(n), total, highest, wide
  real(4) :: lowest, narrow
  complex(8) :: wave
  complex(4) :: turn
  integer(8) :: factorial, long
  integer(2) :: short
  integer(1) :: tiny
  integer :: mask, parity, histogram(4), i, teams
  logical :: positive, found, enabled
  character :: letter

  samples = [(mod(7 * i, 11) + 1, i = 1, n)]
  total = 0; highest = 0; lowest = 99; mask = 0
  teams = 2
  !$omp target teams distribute parallel do num_teams(teams) map(to: samples) &
  !$omp   reduction(+: total) reduction(max: highest) reduction(min: lowest) reduction(ior: mask)
  do i = 1, n
    total = total + samples(i)
    highest = max(highest, samples(i))
    lowest = min(lowest, real(samples(i), 4))
    mask = ior(mask, ishft(1, int(samples(i))))
  end do
  print *, total, highest, lowest, mask
  if (total /= sum(samples) .or. highest /= 11 .or. lowest /= 1 .or. mask /= 4094) error stop 1

  positive = .true.; found = .false.; factorial = 1
  !$omp target teams distribute parallel do reduction(.and.: positive) reduction(.or.: found) reduction(*: factorial)
  do i = 1, 15
    positive = positive .and. samples(i) > 0
    found = found .or. samples(i) == 11
    factorial = factorial * i
  end do
  print *, positive, found, factorial
  if (.not. (positive .and. found) .or. factorial /= 1307674368000_8) error stop 2

  wave = 0; parity = 0; turn = (0, 1)
  !$omp target parallel do reduction(+: wave) reduction(ieor: parity) map(tofrom: wave, parity) num_threads(4)
  do i = 1, n, 3
    wave = wave + turn * i + 1
    parity = ieor(parity, i)
  end do
  print *, wave, parity
  if (wave /= (14, 287)) error stop 3

  histogram = 0
  !$omp target teams distribute parallel do reduction(+: histogram) thread_limit(2)
  do i = 1, n
    histogram(mod(i, 4) + 1) = histogram(mod(i, 4) + 1) + 1
  end do
  print *, histogram
  if (any(histogram /= 10)) error stop 4

  tiny = -3; short = -300; long = -2_8**40; narrow = 1.5; wide = -2.25; enabled = .true.; letter = "c"
  !$omp target map(from: total)
  total = 0
  if (enabled .and. letter == "c") total = tiny + short + long + real(narrow, 8) + wide
  !$omp end target
  print *, total
  if (total /= -2.0d0**40 - 303.75d0) error stop 5
  print *, "PASS"
end program
