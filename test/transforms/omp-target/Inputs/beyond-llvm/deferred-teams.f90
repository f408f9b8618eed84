! Deferred regions with teams, on a device and as the fallback.
program deferred_teams
  implicit none
  integer :: y(1000), z(10, 10), i, j, total, count
  total = 0
  count = 0
  !$omp target teams distribute num_teams(2) reduction(+: count) map(tofrom: count) nowait
  do i = 1, 100
    count = count + i
  end do
  !$omp target teams distribute map(from: z) nowait
  do j = 1, 10
    !$omp parallel do
    do i = 1, 10
      z(i, j) = i * j
    end do
  end do
  !$omp target teams distribute parallel do map(from: y) depend(out: y) nowait
  do i = 1, 1000
    y(i) = i
  end do
  !$omp target teams distribute parallel do reduction(+: total) map(tofrom: total) depend(in: y) if(target: total /= 0) nowait
  do i = 1, 1000
    total = total + y(i)
  end do
  !$omp taskwait
  if (total == 500500 .and. count == 5050 .and. sum(z) == 3025) print *, "PASS"
end program
