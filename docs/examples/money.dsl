dsl permute for "pro"
  domain v values 0 1 2 3 4 5 6 7 8 9
  names E D Y R N O M S
end
