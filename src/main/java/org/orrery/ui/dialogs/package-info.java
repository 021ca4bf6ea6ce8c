/** Modal dialogs, behind an interface that tests replace. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.dialogs;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
