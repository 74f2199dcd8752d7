# Run by CPack on the staged files, for what Debian keeps in places of its own.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(COPY ${CPACK_RESOURCE_FILE_LICENSE} DESTINATION ${share}/doc/citedex
     FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
file(RENAME ${share}/doc/citedex/LICENSE ${share}/doc/citedex/copyright)
