/* The plugin interface must compile as C99, on its own. */
#include <cinque/plugin.h>

#include <stddef.h>

size_t plugin_structure_size_in_c(void) {
    return sizeof(cinque_plugin);
}
