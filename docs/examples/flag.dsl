dsl permute for "pro"
  domain colour values red white blue
  names top middle bottom
end
