# cmake -DOUTPUT=assets.cpp -DFILES="a|b" -P Embed.cmake: writes the definition of embedded_assets().
string(REPLACE "|" ";" files "${FILES}")
set(rows "")
foreach(file IN LISTS files)
  # The page's modules import one another by their paths below web/.
  string(REGEX REPLACE "^.*/app/(web|http)/" "" name ${file})
  file(SIZE ${file} size)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"app/http/assets.h\"

std::span<const citedex::Asset> citedex::embedded_assets() {
  static constexpr Asset assets[] = {
${rows}  };
  return assets;
}
")
