/** An open project: reading, saving and recovering its files, and following changes on disk. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.project;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
