# cmake -DPROGRAM=citedex -DFOLDER=manuals -P Manuals.cmake: has the program write its man page and completions.
function(generate kind file)
  execute_process(COMMAND ${PROGRAM} --generate ${kind} OUTPUT_FILE ${FOLDER}/${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(MAKE_DIRECTORY ${FOLDER})
generate(man citedex.1)
generate(bash citedex.bash)
generate(zsh _citedex)
execute_process(COMMAND gzip -9 --no-name --force ${FOLDER}/citedex.1 COMMAND_ERROR_IS_FATAL ANY)
