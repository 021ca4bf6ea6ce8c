/**
 * What the user is doing in a project: the open files, the selection, the views and the actions on
 * them.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.session;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
