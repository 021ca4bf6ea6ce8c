/** Changes that mend every use across a project, and the preview of what they would do. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.edit.refactor;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
